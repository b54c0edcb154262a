package hunch.app.ui.screen.players;

import hunch.app.messages.Messages;
import hunch.app.messages.ProblemMessages;
import hunch.app.model.Player;
import hunch.app.service.players.Players;
import hunch.app.service.players.Roster;
import hunch.app.ui.mvvm.Field;
import hunch.app.ui.mvvm.PlatformServices;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import java.nio.file.Path;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** "Who is playing?". */
public final class PlayersViewModel extends ViewModel {
    private final Players players;
    private final PlatformServices platform;
    private final Field feedback = new Field();
    private final Roster roster;
    private final @Nullable Path arriving;

    public PlayersViewModel(
            ViewContext context,
            Players players,
            PlatformServices platform,
            Roster roster,
            String news,
            @Nullable Path arriving) {
        super(context);
        this.players = players;
        this.platform = platform;
        this.roster = roster;
        this.arriving = arriving;
        feedback.note(news);
    }

    @Override
    public String getTitle() {
        return messages.text("players.title");
    }

    @Override
    public void shown() {
        if (arriving != null) {
            merge(arriving);
        }
    }

    public String getLine() {
        return messages.text(roster.isAlone() ? "players.lineAlone" : "players.line");
    }

    /** By name, so that a pupil finds theirs among a class. */
    public List<PlayerTile> getTiles() {
        return roster.all().stream()
                .sorted(Comparator.comparing(
                        Player::name, Collator.getInstance(messages.language().locale())))
                .map(player -> new PlayerTile(messages, roster, player, this::choose, this::edit))
                .toList();
    }

    public Field getFeedback() {
        return feedback;
    }

    public void add() {
        edit(null);
    }

    public void bringIn() {
        platform.chooseFile(messages.text("players.bringIn")).ifPresent(this::merge);
    }

    @Override
    public boolean drop(List<Path> files) {
        files.stream().findFirst().ifPresent(this::merge);
        return true;
    }

    private void choose(Player player) {
        if (roster.isPlaying(player)) {
            dismiss();
        } else {
            whenDone(players.switchTo(player), switched -> navigator.go(new Route.Home()));
        }
    }

    private void edit(@Nullable Player player) {
        navigator.go(new Route.EditPlayer(roster, player));
    }

    private void merge(Path file) {
        feedback.note(messages.text("players.working"));
        whenDone(players.merge(file), outcome -> {
            if (outcome instanceof Players.Merged merged) {
                show(merged);
            } else if (outcome instanceof Players.Refused refused) {
                String name = ProblemMessages.quote(String.valueOf(file.getFileName()));
                feedback.problem(messages.text(Messages.key("playerFile", refused.fault()), name));
            }
        });
    }

    private void show(Players.Merged merged) {
        String news = messages.text(
                "players.merged", PlayerTile.name(messages, merged.roster(), merged.player()), merged.added());
        // The screen behind shows what this player had before.
        if (roster.isPlaying(merged.player())) {
            navigator.go(new Route.Home());
        }
        navigator.go(new Route.Everyone(
                merged.roster(),
                merged.skipped() == 0 ? news : news + " " + messages.text("players.mergeSkipped", merged.skipped()),
                null));
    }
}
