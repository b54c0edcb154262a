package hunch.core.challenge;

import hunch.core.detective.DetectiveSetup;
import hunch.core.guess.Setup;

/** What a code stands for: one round, a game of Detective, or an assignment. */
public sealed interface Challenge permits Challenge.Single, Challenge.Detective, Assignment {
    /**
     * Returns the code, in groups of characters with dashes between.
     *
     * @throws RefusedException unless {@link ChallengeCode#canCarry} the rules
     */
    default String code() {
        return CodeText.CHALLENGE.write(CodeLayout.pack(this));
    }

    /** One round, the same for everyone. */
    record Single(Setup setup) implements Challenge {}

    /** A case or a round of Detective. */
    record Detective(DetectiveSetup setup) implements Challenge {}
}
