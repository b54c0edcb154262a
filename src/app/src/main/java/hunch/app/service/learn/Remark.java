package hunch.app.service.learn;

import java.util.List;

/**
 * Something that a host says, as data for a front end to put into words.
 *
 * @param kind names the message
 * @param details its arguments: numbers as the player sees them, lists of those, weights, steps of Detective, their patterns, and other remarks
 */
public record Remark(Enum<?> kind, List<Object> details) {

    static Remark of(Enum<?> kind, Object... details) {
        return new Remark(kind, List.of(details));
    }
}
