package hunch.app.ui.screen.players;

import hunch.app.model.Player;

/** One of two players of the same name, as far as it helps to tell them apart. */
public record PlayerSummary(Player.Picture picture, String place, String games) {
    public Player.Picture getPicture() {
        return picture;
    }

    public String getPlace() {
        return place;
    }

    public String getGames() {
        return games;
    }
}
