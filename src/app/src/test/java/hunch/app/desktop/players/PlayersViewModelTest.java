package hunch.app.desktop.players;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.desktop.base.Field;
import hunch.app.desktop.route.PlayerRoute;
import hunch.app.desktop.route.RoundRoute;
import hunch.app.model.Attempt;
import hunch.app.play.RoundSession;
import hunch.app.testing.Desk;
import hunch.app.testing.Fixtures;
import hunch.core.guess.Host;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayersViewModelTest {
    @TempDir
    Path folder;

    private Desk desk;

    @BeforeEach
    void launch() {
        desk = new Desk(folder.resolve("data"));
    }

    private PlayersViewModel everyone() {
        return desk.go(new PlayerRoute.Players()).front(PlayersViewModel.class);
    }

    private PlayerTile tile(String name) {
        return everyone().getTiles().stream()
                .filter(tile -> tile.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private PlayerViewModel edit(String name) {
        tile(name).edit();
        return desk.front(PlayerViewModel.class);
    }

    private PlayerViewModel confirm(String name) {
        PlayerViewModel form = desk.front(PlayerViewModel.class);
        form.getName().setText(name);
        form.confirm();
        desk.settle();
        return form;
    }

    private PlayerViewModel add(String name) {
        everyone().add();
        return confirm(name);
    }

    private Field feedback() {
        return desk.front(PlayersViewModel.class).getFeedback();
    }

    @Test
    void theHeaderNamesNobodyUntilThereIsSomeone() {
        PlayerButtonViewModel header = desk.shell.frame().getPlayer();
        desk.settle();
        assertThat(header.getState().getName()).isEmpty();
        add("Ana");
        assertThat(header.getState().getName()).isEqualTo("Ana");
        tile("Player 1").choose();
        desk.settle();
        assertThat(header.getState().getSpoken()).isEqualTo("Who is playing? Player 1");
    }

    @Test
    void playersAreListedByNameAndEachGetsAFreePicture() {
        List.of("Zoe", "émile", "Ana").forEach(this::add);
        assertThat(desk.showing()).isEqualTo("home");
        List<PlayerTile> tiles = everyone().getTiles();
        assertThat(tiles).extracting(PlayerTile::getName).containsExactly("Player 1", "Ana", "émile", "Zoe");
        assertThat(tiles).extracting(PlayerTile::getPicture).doesNotHaveDuplicates();
        assertThat(tiles).extracting(PlayerTile::isPlaying).containsExactly(false, true, false, false);
    }

    @Test
    void aNameThatIsTakenEmptyOrTooLongIsRefusedInPlace() {
        add("Ana");
        for (String name : List.of(" ANA", " ", "x".repeat(41))) {
            assertThat(add(name).getName().getLine().isProblem()).as(name).isTrue();
            assertThat(desk.showing()).isEqualTo("player");
        }
        edit("Player 1");
        assertThat(confirm("ana").getName().getLine().getText()).contains("already");
        edit("Ana");
        confirm("ANA");
        assertThat(everyone().getTiles()).extracting(PlayerTile::getName).containsExactly("Player 1", "ANA");
    }

    @Test
    void switchingInTheMiddleOfARoundLeavesItWaitingForItsPlayer() {
        add("Ana");
        RoundSession round = Fixtures.guess(desk.play.games().start(Fixtures.numbers(1, 9, 5, Host.TRICKY)), "5");
        desk.go(new RoundRoute.Play(round));
        tile("Player 1").choose();
        assertThat(desk.showing()).isEqualTo("home");
        assertThat(waiting()).isEmpty();
        tile("Ana").choose();
        assertThat(waiting()).containsExactly(round.attempt());
    }

    private List<Attempt> waiting() {
        CompletableFuture<List<Attempt>> waiting = desk.play.games().waiting();
        desk.settle();
        return waiting.join();
    }

    @Test
    void removingAsksFirstAndTheLastPlayerStays() {
        add("Ana");
        edit("Ana").remove();
        desk.front(RemovePlayerViewModel.class).keep();
        assertThat(everyone().getTiles()).hasSize(2);
        edit("Ana").remove();
        desk.front(RemovePlayerViewModel.class).remove();
        assertThat(feedback().getLine().getText()).isEqualTo("Ana has been removed.");
        assertThat(edit("Player 1").isRemovable()).isFalse();
    }

    @Test
    void aPlayerIsSavedAndBroughtInOnAnotherMachine() {
        add("Ana");
        Fixtures.win(desk.play.games().start(Fixtures.numbers(1, 3, 5, Host.FAIR)));
        desk.natives.chosenFile = folder.resolve("ana");
        edit("Ana").save();
        desk.settle();

        desk = new Desk(folder.resolve("school"));
        desk.natives.chosenFile = folder.resolve("ana.hunch");
        everyone().bringIn();
        assertThat(feedback().getLine().getText()).isEqualTo("Ana is here, with one new game.");
        desk.go(new PlayerRoute.BringIn(folder.resolve("ana.hunch")));
        assertThat(feedback().getLine().getText()).isEqualTo("Ana is here, with no new games.");
        everyone().drop(List.of(Fixtures.file(folder, "notes.txt", "Ana")));
        assertThat(feedback().getLine().getText()).startsWith("notes.txt is not a saved player");
    }
}
