package hunch.app.desktop.settings;

import hunch.app.desktop.base.Natives;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.PlayerRoute;
import hunch.app.desktop.route.SchoolRoute;

/** All that the header has no room for. */
public final class MenuViewModel extends ViewModel {
    private final Natives natives;

    public MenuViewModel(Stagehand context, Natives natives) {
        super(context);
        this.natives = natives;
    }

    @Override
    public String getTitle() {
        return words.text("menu.title");
    }

    public void settings() {
        navigator.go(new FrontRoute.Settings());
    }

    public void players() {
        navigator.go(new PlayerRoute.Players());
    }

    public void waiting() {
        navigator.go(new FrontRoute.Waiting());
    }

    public void teach() {
        navigator.go(new SchoolRoute.Teacher());
    }

    public void about() {
        navigator.go(new FrontRoute.About());
    }

    public void home() {
        navigator.go(new FrontRoute.Home());
    }

    public void quit() {
        natives.quit();
    }
}
