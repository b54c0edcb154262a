package hunch.app.ui.shell;

import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.screen.result.ResultViewModel;

/** A view-model, the name of the FXML file that shows it, and where in the window it goes. */
public record Page(Layer layer, String view, ViewModel model) implements Destination {
    /** From the back of the window to its front. */
    public enum Layer {
        SCREEN,
        /** A sheet along the bottom, for which the screen makes room. */
        DOCK,
        /** A modal sheet over all else. */
        SHEET
    }

    /** The file's name without its folder. */
    public String name() {
        return view.substring(view.indexOf('/') + 1);
    }

    static Page screen(String view, ViewModel model) {
        return new Page(Layer.SCREEN, view, model);
    }

    static Page result(ResultViewModel model) {
        return new Page(Layer.DOCK, "result/result", model);
    }

    static Page sheet(String view, ViewModel model) {
        return new Page(Layer.SHEET, view, model);
    }
}
