package hunch.app.desktop.shell;

import hunch.app.desktop.base.ViewModel;

/** A screen or dialog on show. */
public record Page(Screen screen, ViewModel model) {}
