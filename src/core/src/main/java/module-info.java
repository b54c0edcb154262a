import org.jspecify.annotations.NullMarked;

/** The rules and mathematics of Hunch's games: no JavaFX, no I/O and no wording for players. */
@NullMarked
module hunch.core {
    requires static transitive org.jspecify;

    exports hunch.core.challenge;
    exports hunch.core.chance;
    exports hunch.core.coach;
    exports hunch.core.detective;
    exports hunch.core.guess;
    exports hunch.core.input;
    exports hunch.core.lotto;
    exports hunch.core.together;
}
