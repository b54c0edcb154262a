package hunch.app.desktop.review;

import hunch.app.desktop.controls.Ui;
import hunch.core.guess.Span;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.NamedArg;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** Draws a {@link RangePicture}: the values, a line under the best guesses, and the guess and the secret on top. */
public final class RangeBar extends Pane {
    private final RangePicture picture;
    private final List<Region> pieces = new ArrayList<>();
    private final Region best = Ui.styled(new Region(), "best-line");
    private final Label guess;
    private final Label secret;

    public RangeBar(
            @NamedArg("picture") RangePicture picture,
            @NamedArg("guess") String guessText,
            @NamedArg("secret") String secretText) {
        this.picture = picture;
        Ui.styled(this, "range-bar");
        for (RangePicture.Piece piece : picture.pieces()) {
            var region = Ui.styled(new Region(), "piece");
            Ui.setState(region, piece.standing());
            pieces.add(region);
        }
        guess = Ui.styled(new Label(guessText), "pin", picture.guess() == picture.secret() ? "secret" : "guess");
        secret = Ui.styled(new Label(secretText), "pin", "secret");
        getChildren().addAll(pieces);
        getChildren().addAll(best, secret, guess);
    }

    @Override
    protected void layoutChildren() {
        double height = getHeight() * 0.8;
        double gap = Math.max(
                1, Math.min(getWidth() / 150, getWidth() / picture.window().size() / 6));
        for (int index = 0; index < pieces.size(); index++) {
            place(pieces.get(index), picture.pieces().get(index).span(), 0, height, gap);
        }
        place(best, picture.best(), getHeight() * 0.9, getHeight() * 0.1, gap);
        pin(guess, picture.guess(), height, gap);
        pin(secret, picture.secret(), height, gap);
        // Side by side where two wide labels would cover each other.
        if (picture.guess() != picture.secret() && guess.getBoundsInParent().intersects(secret.getBoundsInParent())) {
            Label left = picture.guess() < picture.secret() ? guess : secret;
            Label right = picture.guess() < picture.secret() ? secret : guess;
            double seam = (left.getLayoutX() + left.getWidth() + right.getLayoutX()) / 2;
            seam = Math.max(left.getWidth() + 1, Math.min(getWidth() - right.getWidth(), snapPositionX(seam)));
            left.setLayoutX(seam - left.getWidth() - 1);
            right.setLayoutX(seam);
        }
        secret.setVisible(picture.guess() != picture.secret());
    }

    private void place(Region region, Span span, double top, double height, double gap) {
        double left = snapPositionX(across(span.first()));
        region.resizeRelocate(
                left,
                snapPositionY(top),
                Math.max(2, snapPositionX(across(span.last() + 1) - gap) - left),
                snapSizeY(height));
    }

    private void pin(Label label, int position, double height, double gap) {
        double width = snapSizeX(Math.max(label.prefWidth(-1), across(position + 1) - across(position) - gap));
        double left = across(position + 0.5) - (width + gap) / 2;
        label.resizeRelocate(
                snapPositionX(Math.max(0, Math.min(getWidth() - width, left))), 0, width, snapSizeY(height));
    }

    private double across(double position) {
        return getWidth()
                * (position - picture.window().first())
                / picture.window().size();
    }
}
