package hunch.app.desktop.route;

/** Who is playing. */
public non-sealed interface PlayerRoute extends Route {
    /** Makes the page of each. */
    interface Pages<P> {}
}
