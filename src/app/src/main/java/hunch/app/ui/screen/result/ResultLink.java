package hunch.app.ui.screen.result;

/** One of the result dialog's lesser actions. */
public record ResultLink(String id, String label, Runnable action) {
    public String getId() {
        return id;
    }

    public String getLabel() {
        return label;
    }

    public void press() {
        action.run();
    }
}
