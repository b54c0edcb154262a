package hunch.app.ui.route;

import java.util.function.Consumer;

/** How a view-model sends the player elsewhere. Going to a screen closes any sheet. */
public interface Navigator {
    /** Back leads to the screen that is left. The back stack holds one screen of each kind. */
    void go(Route route);

    /** As {@link #go}, but Back skips the screen that is left. */
    void replace(Route route);

    /** Changes where Back will return to the screen on show, such as to a cell of it. The screen itself stays. */
    void returnTo(Route place);

    void back();

    /** Asks over whatever is on show, which stays open. After a yes, the action is told whether the option is on. */
    void confirm(Confirmation question, Consumer<Boolean> action);

    default void confirm(Confirmation question, Runnable action) {
        confirm(question, option -> action.run());
    }

    /** Runs what ends the screen on show, such as quitting, once the player agrees if the screen wants to ask. */
    void leave(Runnable action);

    /** Closes the sheet in front: a modal one or, if there is none, the docked one. */
    void closeSheet();

    /** Says what is wrong with what the player just tried, in place of the last such notice. Empty says nothing. */
    void notice(String problem);
}
