package hunch.app.ui.shell;

/** What a route leads to. */
public sealed interface Destination permits Page, Redirect {}
