package hunch.app.ui.screen.settings;

import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;

/** The sheet behind the header's menu button. */
public final class MenuViewModel extends ViewModel {
    private final PlatformServices platform;

    public MenuViewModel(ViewContext context, PlatformServices platform) {
        super(context);
        this.platform = platform;
    }

    @Override
    public String getTitle() {
        return messages.text("menu.title");
    }

    public void settings() {
        navigator.go(new Route.Settings());
    }

    public void players() {
        navigator.go(new Route.Players());
    }

    public void waiting() {
        navigator.go(new Route.Waiting());
    }

    public void teach() {
        navigator.go(new Route.Teacher());
    }

    public void about() {
        navigator.go(new Route.About());
    }

    public void home() {
        navigator.go(new Route.Home());
    }

    public void quit() {
        navigator.leave(platform::quit);
    }
}
