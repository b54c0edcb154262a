package hunch.app.desktop.learn;

/** One guess and its answer, in the line that beats a wrong guess. Its button puts that position on the board. */
public record LineStep(String text, boolean shown, Runnable action) {
    public String getText() {
        return text;
    }

    public String getLook() {
        return shown ? "chosen" : "plain";
    }

    public void show() {
        action.run();
    }
}
