package hunch.app.desktop.shell;

import hunch.app.desktop.base.Natives;
import hunch.app.desktop.home.HomeViewModel;
import hunch.app.desktop.route.CoachRoute;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.text.Words;
import java.util.List;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The frame around every screen: its header, its notices and the pages in it. */
public final class ShellViewModel {
    private final Words words;
    private final Router router;
    private final Notices notices;
    private final Natives natives;

    ShellViewModel(Words words, Router router, Notices notices, Natives natives) {
        this.words = words;
        this.router = router;
        this.notices = notices;
        this.natives = natives;
    }

    public Router getRouter() {
        return router;
    }

    public String getTitle() {
        return titleProperty().getValue();
    }

    public ObservableValue<String> titleProperty() {
        return router.on(Page.Layer.SCREEN)
                .map(page -> page.map(shown -> shown.model().getTitle()).orElse(""));
    }

    public boolean isAtHome() {
        return atHomeProperty().getValue();
    }

    public ObservableValue<Boolean> atHomeProperty() {
        return router.on(Page.Layer.SCREEN).map(page -> router.trail().equals(List.of(new FrontRoute.Home())));
    }

    /** Null while there is nothing to say. */
    public @Nullable Notices getNotices() {
        return noticesProperty().getValue();
    }

    public ObservableValue<@Nullable Notices> noticesProperty() {
        return notices.textProperty().map(text -> text.isEmpty() ? null : notices);
    }

    /** Names the screen too, for the task bar and for screen readers. */
    ObservableValue<String> windowTitle() {
        String name = words.text("common.appName");
        return titleProperty()
                .map(title -> title.isEmpty() || title.equals(name) ? name : words.text("common.windowTitle", title));
    }

    public void back() {
        router.back();
    }

    public void home() {
        router.startAt(new FrontRoute.Home());
    }

    public void stats() {
        router.go(new CoachRoute.Stats());
    }

    public void help() {
        router.on(Page.Layer.SCREEN)
                .getValue()
                .ifPresent(page -> router.go(new FrontRoute.Help(page.model().helpTopic())));
    }

    public void settings() {
        router.go(new FrontRoute.Settings());
    }

    public void quit() {
        natives.quit();
    }

    void challenge() {
        router.front().ifPresent(page -> {
            if (page.model() instanceof HomeViewModel home) {
                home.playDaily();
            }
        });
    }

    /** Escape: a modal sheet goes first, then a notice, then a docked sheet. */
    void escape() {
        if (router.on(Page.Layer.SHEET).getValue().isEmpty()
                && !notices.getText().isEmpty()) {
            notices.dismiss();
        } else {
            router.closeSheet();
        }
    }
}
