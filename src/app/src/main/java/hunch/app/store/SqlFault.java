package hunch.app.store;

import java.sql.SQLDataException;
import java.sql.SQLFeatureNotSupportedException;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** Why work on the history failed. */
enum SqlFault {
    DAMAGE,
    LOCK,
    /** The disk is full, read-only or gone. */
    DISK,
    NEWER,
    /** An outside file has used up its time. */
    TIMEOUT,
    /** The work itself is at fault, which says nothing against the file. */
    REFUSED;

    static SqlFault of(Exception fault) {
        if (fault instanceof SQLiteException sqlite) {
            return switch (SQLiteErrorCode.getErrorCode(sqlite.getErrorCode())) {
                case SQLITE_CORRUPT, SQLITE_NOTADB -> DAMAGE;
                case SQLITE_BUSY, SQLITE_LOCKED -> LOCK;
                case SQLITE_ERROR, SQLITE_CONSTRAINT, SQLITE_MISMATCH, SQLITE_TOOBIG, SQLITE_NOMEM -> REFUSED;
                case SQLITE_INTERRUPT -> TIMEOUT;
                default -> DISK;
            };
        }
        if (fault instanceof SQLFeatureNotSupportedException) {
            return NEWER;
        }
        if (fault instanceof RuntimeException) {
            return REFUSED;
        }
        return fault instanceof SQLDataException ? DAMAGE : DISK;
    }

    /** Whether the cause lies outside the file, and so may pass. */
    boolean isOutside() {
        return this == LOCK || this == DISK || this == TIMEOUT;
    }
}
