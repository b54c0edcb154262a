package hunch.app.desktop.shell;

import hunch.app.desktop.route.SchoolRoute;

/** Makes the page of each {@link SchoolRoute}. */
record SchoolPages(Wiring wiring) implements SchoolRoute.Pages<Destination> {}
