package hunch.app.desktop.shell;

import hunch.app.desktop.base.ViewModel;

/** A view-model, the name of the FXML file that shows it, and where in the window it goes. */
public record Page(Layer layer, String name, ViewModel model) implements Destination {
    /** From the back of the window to its front. */
    public enum Layer {
        SCREEN,
        /** A sheet along the bottom, for which the screen makes room. */
        DOCK,
        /** A modal sheet over all else. */
        SHEET
    }

    static Page screen(String name, ViewModel model) {
        return new Page(Layer.SCREEN, name, model);
    }

    static Page dock(String name, ViewModel model) {
        return new Page(Layer.DOCK, name, model);
    }

    static Page sheet(String name, ViewModel model) {
        return new Page(Layer.SHEET, name, model);
    }
}
