package hunch.app.desktop.players;

import hunch.app.desktop.base.Field;
import hunch.app.desktop.base.Natives;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.desktop.route.PlayerRoute;
import hunch.app.model.Player;
import hunch.app.play.Players;
import hunch.app.play.Roster;
import hunch.app.text.ProblemWords;
import hunch.app.text.Words;
import java.nio.file.Path;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** "Who is playing?". */
public final class PlayersViewModel extends ViewModel {
    private final Players players;
    private final Natives natives;
    private final Field feedback = new Field();
    private final Roster roster;
    private final @Nullable Path arriving;

    public PlayersViewModel(
            Stagehand context, Players players, Natives natives, Roster roster, String news, @Nullable Path arriving) {
        super(context);
        this.players = players;
        this.natives = natives;
        this.roster = roster;
        this.arriving = arriving;
        feedback.note(news);
    }

    @Override
    public String getTitle() {
        return words.text("players.title");
    }

    @Override
    public void shown() {
        if (arriving != null) {
            merge(arriving);
        }
    }

    public String getLine() {
        return words.text(roster.isAlone() ? "players.lineAlone" : "players.line");
    }

    /** By name, so that a pupil finds theirs among a class. */
    public List<PlayerTile> getTiles() {
        return roster.all().stream()
                .sorted(Comparator.comparing(
                        Player::name, Collator.getInstance(words.language().locale())))
                .map(player -> new PlayerTile(words, roster, player, this::choose, this::edit))
                .toList();
    }

    public Field getFeedback() {
        return feedback;
    }

    public void add() {
        edit(null);
    }

    public void bringIn() {
        natives.chooseFile(words.text("players.bringIn")).ifPresent(this::merge);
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
            whenDone(players.switchTo(player), switched -> navigator.go(new FrontRoute.Home()));
        }
    }

    private void edit(@Nullable Player player) {
        navigator.go(new PlayerRoute.Edit(roster, player));
    }

    private void merge(Path file) {
        feedback.note(words.text("players.working"));
        whenDone(players.merge(file), outcome -> {
            if (outcome instanceof Players.Merged merged) {
                show(merged);
            } else if (outcome instanceof Players.Refused refused) {
                String name = ProblemWords.quote(String.valueOf(file.getFileName()));
                feedback.problem(words.text(Words.key("playerFile", refused.fault()), name));
            }
        });
    }

    private void show(Players.Merged merged) {
        String news =
                words.text("players.merged", PlayerTile.name(words, merged.roster(), merged.player()), merged.added());
        // The screen behind shows what this player had before.
        if (roster.isPlaying(merged.player())) {
            navigator.go(new FrontRoute.Home());
        }
        navigator.go(new PlayerRoute.Everyone(
                merged.roster(),
                merged.skipped() == 0 ? news : news + " " + words.text("players.mergeSkipped", merged.skipped())));
    }
}
