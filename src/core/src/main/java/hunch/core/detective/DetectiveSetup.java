package hunch.core.detective;

import java.util.random.RandomGenerator;

/** All that decides a game of Detective, apart from what the player does. A code stands for one. */
public sealed interface DetectiveSetup permits CaseSetup, RoundSetup {
    DrawSize size();

    /** Returns another game of the same level, or under the same rules. */
    DetectiveSetup another(RandomGenerator random);
}
