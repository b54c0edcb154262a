package hunch.app.ui.board;

import java.util.OptionalInt;

/** What a {@link Board} tells its view-model. Needs no toolkit. */
@FunctionalInterface
public interface BoardInput {
    /** Any value on show may be picked, one that is guessed or ruled out too. */
    void pick(int position);

    /** The value under the pointer or, on the number line, under its marker. */
    default void point(OptionalInt position) {}
}
