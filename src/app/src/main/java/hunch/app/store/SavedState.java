package hunch.app.store;

import hunch.app.model.StoredNames;
import java.sql.ResultSet;
import java.sql.SQLException;

/** How far a stored round has come. */
enum SavedState {
    WAITING,
    ABANDONED,
    FINISHED;

    static SavedState of(ResultSet row) throws SQLException {
        return StoredNames.constant(SavedState.class, row.getString("state"));
    }
}
