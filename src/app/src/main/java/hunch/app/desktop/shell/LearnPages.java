package hunch.app.desktop.shell;

import hunch.app.desktop.route.LearnRoute;

/** Makes the page of each {@link LearnRoute}. */
record LearnPages(Wiring wiring) implements LearnRoute.Pages<Destination> {}
