package hunch.core.detective;

/** All that decides a game of Detective, apart from what the player does. A code stands for one. */
public sealed interface DetectiveSetup permits CaseSetup, RoundSetup {
    DetectiveRules rules();

    int seed();

    default DrawSize size() {
        return rules().size();
    }
}
