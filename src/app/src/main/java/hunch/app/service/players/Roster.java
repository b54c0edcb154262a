package hunch.app.service.players;

import hunch.app.model.Player;
import hunch.core.challenge.PlayerName;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Everyone on this machine, the earliest first, and the one who is playing. */
public record Roster(List<Player> all, Player current) {
    /** Whether there is only one player, who has given no name. */
    public boolean isAlone() {
        return all.size() == 1 && current.name().isEmpty();
    }

    public boolean isPlaying(Player player) {
        return player.id() == current.id();
    }

    public Optional<Player> named(PlayerName name) {
        return all.stream().filter(player -> player.isCalled(name)).findFirst();
    }

    /** Counted from 1. It stands in for the name of one who has none. */
    public int number(Player player) {
        return 1 + (int) all.stream().filter(other -> other.id() < player.id()).count();
    }

    /** The first of the pictures that the fewest have. */
    public Player.Picture freePicture() {
        List<Player.Picture> taken = all.stream().map(Player::picture).toList();
        return Stream.of(Player.Picture.values())
                .min(Comparator.comparing(picture -> Collections.frequency(taken, picture)))
                .orElseThrow();
    }
}
