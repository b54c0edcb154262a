package hunch.app.store;

import hunch.app.model.StoredNames;
import java.sql.ResultSet;
import java.sql.SQLException;

/** How far a stored round has come. */
enum State {
    WAITING,
    ABANDONED,
    FINISHED;

    static State of(ResultSet row) throws SQLException {
        return StoredNames.constant(State.class, row.getString("state"));
    }
}
