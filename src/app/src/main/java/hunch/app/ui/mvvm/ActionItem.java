package hunch.app.ui.mvvm;

import org.jspecify.annotations.Nullable;

/** Two lines in a list, and what pressing them does. See action-item.fxml. */
public record ActionItem(
        String title, String detail, @Nullable Runnable action) {
    public String getTitle() {
        return title;
    }

    public String getDetail() {
        return detail;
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
