package hunch.app.ui.screen.home;

import hunch.core.guess.Host;

/**
 * One game in the list of those that wait.
 *
 * @param optional whether it may be given up
 */
public record WaitingRow(
        Host host, String name, String detail, boolean optional, Runnable onResume, Runnable onGiveUp) {
    public Host getHost() {
        return host;
    }

    public String getName() {
        return name;
    }

    public String getDetail() {
        return detail;
    }

    public boolean isOptional() {
        return optional;
    }

    public void resume() {
        onResume.run();
    }

    public void giveUp() {
        onGiveUp.run();
    }
}
