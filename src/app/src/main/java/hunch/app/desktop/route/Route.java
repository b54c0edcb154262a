package hunch.app.desktop.route;

/** A place in the app, with its arguments. A route with no page does not compile. */
public sealed interface Route
        permits FrontRoute, RoundRoute, RulesRoute, CoachRoute, LearnRoute, LottoRoute, PlayerRoute, SchoolRoute {
    /** The exhaustive switch over routes, as a visitor: Java 17 has no other. It has a part for each family. */
    interface Places<P> {
        FrontRoute.Pages<P> front();

        RoundRoute.Pages<P> round();

        RulesRoute.Pages<P> rules();

        CoachRoute.Pages<P> coach();

        LearnRoute.Pages<P> learn();

        LottoRoute.Pages<P> lotto();

        PlayerRoute.Pages<P> players();

        SchoolRoute.Pages<P> school();
    }

    <P> P open(Places<P> places);

    /** Whether going here cuts the way back at an earlier screen. It does at one of the same kind. */
    default boolean displaces(Route earlier) {
        return getClass().isInstance(earlier);
    }
}
