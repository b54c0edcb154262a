package hunch.app.store;

import hunch.app.model.StoredNames;
import java.sql.ResultSet;
import java.sql.SQLException;

/** How a stored game stands. */
enum State {
    WAITING,
    FINISHED,
    ABANDONED;

    static State of(ResultSet row) throws SQLException {
        return StoredNames.constant(State.class, row.getString("state"));
    }
}
