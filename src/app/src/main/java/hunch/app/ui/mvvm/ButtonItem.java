package hunch.app.ui.mvvm;

import org.jspecify.annotations.Nullable;

/**
 * One button of a list that a view-model makes.
 *
 * @param spoken what a screen reader says, if not the label
 * @param state an enum constant or a boolean, which becomes the button's pseudo-class
 * @param action null for a button that only shows something
 */
public record ButtonItem(
        @Nullable String id,
        String label,
        @Nullable String spoken,
        @Nullable Object state,
        @Nullable Runnable action) {
    public ButtonItem(@Nullable String id, String label, Runnable action) {
        this(id, label, null, null, action);
    }

    /** A button that fills in a form, and is marked while the form holds what it stands for. */
    public static ButtonItem preset(String label, boolean chosen, Runnable fill) {
        return new ButtonItem(null, label, null, chosen, fill);
    }

    public boolean isPressable() {
        return action != null;
    }

    public void press() {
        if (action != null) {
            action.run();
        }
    }
}
