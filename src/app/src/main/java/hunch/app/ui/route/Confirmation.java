package hunch.app.ui.route;

/**
 * The wording of a question before something that cannot be undone.
 *
 * @param option the label of a switch that starts off, or empty for none
 */
public record Confirmation(String title, String text, String cancel, String confirm, String option) {
    public Confirmation(String title, String text, String cancel, String confirm) {
        this(title, text, cancel, confirm, "");
    }
}
