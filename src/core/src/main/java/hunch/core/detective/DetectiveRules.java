package hunch.core.detective;

import java.util.random.RandomGenerator;

/** What a player chooses before a game of Detective: the level of a case, or the size of a round. */
public sealed interface DetectiveRules permits CaseLevel, TicketRules {
    DrawSize size();

    /** Returns one of the games under these rules. */
    DetectiveSetup randomSetup(RandomGenerator random);
}
