package hunch.app.desktop.shell;

import hunch.app.desktop.base.LiveSettings;
import hunch.app.desktop.base.Natives;
import hunch.app.desktop.base.Saver;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.route.Route;
import hunch.app.desktop.sound.Sounds;
import hunch.app.play.Play;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** What the pages classes make view-models from. No view-model sees it: each is handed the parts that it uses. */
record Wiring(Stagehand context, Play play, LiveSettings settings, Natives natives, Sounds sounds, Threads threads)
        implements Route.Places<Destination> {
    Saver saver() {
        return new Saver(context, natives, threads.worker());
    }

    CompletableFuture<Void> readLists() {
        return play.preferences().readLists(threads.worker());
    }

    /** For a route that needs the remembered rules. While the worker has a list to parse, it is tried again after. */
    Destination withLists(Route route, Supplier<Destination> destination) {
        CompletableFuture<Void> read = readLists();
        return read.isDone() ? destination.get() : new Detour(read.thenApply(done -> route));
    }

    @Override
    public FrontPages front() {
        return new FrontPages(this);
    }

    @Override
    public RoundPages round() {
        return new RoundPages(this);
    }

    @Override
    public RulesPages rules() {
        return new RulesPages(this);
    }

    @Override
    public CoachPages coach() {
        return new CoachPages(this);
    }

    @Override
    public LearnPages learn() {
        return new LearnPages(this);
    }

    @Override
    public LottoPages lotto() {
        return new LottoPages(this);
    }

    @Override
    public PlayerPages players() {
        return new PlayerPages(this);
    }

    @Override
    public SchoolPages school() {
        return new SchoolPages(this);
    }
}
