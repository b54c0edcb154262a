package hunch.app.ui.shell;

import hunch.app.messages.Messages;
import hunch.app.model.Player;
import hunch.app.model.Setting;
import hunch.app.model.StorageProblem;
import hunch.app.service.AppServices;
import hunch.app.service.launch.Launch;
import hunch.app.service.players.Roster;
import hunch.app.ui.mvvm.LiveSettings;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.screen.settings.LanguageChoice;
import hunch.app.ui.sound.Sounds;
import hunch.app.ui.sound.Speaker;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The state of the window: its router, notices, language and settings. Needs no toolkit. */
public final class Shell {
    private final Notices notices = new Notices();
    private final Router router;
    private final ObjectProperty<Messages> messages;
    private final ObjectProperty<Roster> roster =
            new SimpleObjectProperty<>(new Roster(List.of(Player.FIRST), Player.FIRST));
    private final AppServices services;
    private final LiveSettings settings;
    private final PlatformServices platform;
    private final Sounds sounds;
    private final Threads threads;

    public Shell(
            Launch launch, AppServices services, SystemLocales system, Threads threads, PlatformServices platform) {

        this.platform = platform;
        this.threads = threads;
        router = new Router(notices, this::pages, this::context, threads.ui());
        this.services = services;
        settings = new LiveSettings(services.preferences());
        Property<LanguageChoice> language = settings.of(LanguageChoice.SETTING);
        messages = new SimpleObjectProperty<>(Messages.in(
                Objects.requireNonNullElseGet(
                        launch.language(), () -> language.getValue().or(system.display())),
                system.format()));
        language.subscribe((was, now) ->
                router.reopenAfter(() -> messages.set(Messages.in(now.or(system.display()), system.format()))));
        sounds = new Speaker(settings.of(Sounds.ON)::getValue);
        services.players()
                .onSwitch(() -> threads.ui().execute(() -> {
                    router.clearBackStack();
                    settings.reload();
                }));
        services.players().watch(latest -> threads.ui().execute(() -> roster.set(latest)));
        new WindowFrontEnd(context(), services, launch).open();
    }

    public Router router() {
        return router;
    }

    public Notices notices() {
        return notices;
    }

    public AppServices services() {
        return services;
    }

    public LiveSettings settings() {
        return settings;
    }

    /** The view-model of the frame around the pages. */
    public ShellViewModel frame() {
        return new ShellViewModel(
                context(),
                router,
                notices,
                platform,
                () -> services.games().quickPick(services.preferences().get(Setting.LOTTERY)),
                settings.flag(Sounds.ON),
                roster);
    }

    public ObservableValue<Messages> messages() {
        return messages;
    }

    /** May be called on any thread. */
    public void report(StorageProblem problem) {
        threads.ui().execute(() -> notices.add(messages.get().problems().of(problem)));
    }

    /** Completes when any running export has ended, and then all that was played is saved. */
    public CompletableFuture<Void> close() {
        return CompletableFuture.runAsync(() -> {}, threads.worker()).thenCompose(idle -> services.close());
    }

    Pages pages() {
        return new Pages(context(), services, settings, platform, sounds, threads);
    }

    private ViewContext context() {
        return new ViewContext(messages.get(), router, threads.ui());
    }
}
