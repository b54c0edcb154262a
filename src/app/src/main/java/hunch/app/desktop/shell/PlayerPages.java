package hunch.app.desktop.shell;

import hunch.app.desktop.route.PlayerRoute;

/** Makes the page of each {@link PlayerRoute}. */
record PlayerPages(Wiring wiring) implements PlayerRoute.Pages<Destination> {}
