package hunch.app.desktop.route;

/** Assignments and marks. */
public non-sealed interface SchoolRoute extends Route {
    /** Makes the page of each. */
    interface Pages<P> {}
}
