package hunch.app.ui.screen.together;

/** One key of a {@link SecretEntry}. It keeps no mark of having been pressed. */
public record SecretKey(String label, Runnable action) {
    public String getLabel() {
        return label;
    }

    public void press() {
        action.run();
    }
}
