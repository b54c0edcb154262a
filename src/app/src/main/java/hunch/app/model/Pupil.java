package hunch.app.model;

import hunch.core.challenge.PlayerName;
import java.util.List;
import java.util.UUID;

/**
 * Somebody in a class's register.
 *
 * @param aliases the other names that the teacher has linked to them
 */
public record Pupil(String id, String name, List<PlayerName> aliases) {
    /** The most characters in a name. A register's may be longer than a player's. */
    public static final int MAX_NAME = 100;

    public static Pupil named(String name) {
        return new Pupil(UUID.randomUUID().toString(), name, List.of());
    }
}
