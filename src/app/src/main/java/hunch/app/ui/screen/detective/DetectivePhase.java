package hunch.app.ui.screen.detective;

/** How far the screen of a game of Detective has come. */
public enum DetectivePhase {
    LOADING,
    PLAYING,
    /** The last move is being saved, or the drum is opening. */
    ENDING,
    RESULT_OPEN,
    RESULT_CLOSED;

    public boolean isControlsShown() {
        return this != RESULT_OPEN && this != RESULT_CLOSED;
    }

    public boolean isResultOpen() {
        return this == RESULT_OPEN;
    }

    public boolean isResultClosed() {
        return this == RESULT_CLOSED;
    }
}
