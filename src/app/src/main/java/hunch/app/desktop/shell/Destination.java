package hunch.app.desktop.shell;

/** What a route leads to. */
public sealed interface Destination permits Page, Detour {}
