package hunch.app.ui.board.detective;

import hunch.app.ui.control.Nodes;
import hunch.core.detective.BallMark;
import javafx.scene.AccessibleAction;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.text.Text;
import javafx.scene.text.TextBoundsType;

/** A numbered ball of the board, as large as it is made. Its look follows its mark. */
final class GridBall extends Region {
    private static final double SMALLEST_SPOTTED = 2.3;

    private final Text number = Nodes.styled(new Text(), "digits");
    private final Circle spot = Nodes.styled(new Circle(), "spot");
    private final Path slash = Nodes.styled(new Path(), "slash");
    private final int ball;
    private Runnable onFire = () -> {};

    GridBall(int ball, String styleClass) {
        this.ball = ball;
        Nodes.styled(this, "grid-ball", styleClass);
        number.setText(Integer.toString(ball));
        number.setBoundsType(TextBoundsType.VISUAL);
        getChildren().addAll(spot, number, slash);
    }

    int ball() {
        return ball;
    }

    void show(BallMark mark, boolean lit) {
        Nodes.setState(this, mark);
        Nodes.setState(this, "lit", lit);
    }

    /** Makes it a button for screen readers. */
    void setOnFire(Runnable action) {
        onFire = action;
        setAccessibleRole(AccessibleRole.BUTTON);
    }

    @Override
    public void executeAccessibleAction(AccessibleAction action, Object... parameters) {
        if (action == AccessibleAction.FIRE) {
            onFire.run();
        } else {
            super.executeAccessibleAction(action, parameters);
        }
    }

    @Override
    protected void layoutChildren() {
        double size = getWidth();
        double em = number.getFont().getSize();
        // A small ball gives more of itself to its number.
        double scale = Math.min(0.56 * size, 0.24 * size + 0.42 * em) / em;
        number.setScaleX(scale);
        number.setScaleY(scale);
        GridMeasures.centre(number, size / 2, size / 2, 0);
        // Only a large ball has room for a white spot, and a rim of colour around it.
        spot.setRadius(size < SMALLEST_SPOTTED * em ? 0 : 0.8 * scale * em);
        spot.setCenterX(size / 2);
        spot.setCenterY(size / 2);
        // The slash passes behind the number, which stays readable.
        slash.getElements()
                .setAll(
                        new MoveTo(0.08 * size, 0.92 * size), new LineTo(0.26 * size, 0.74 * size),
                        new MoveTo(0.74 * size, 0.26 * size), new LineTo(0.92 * size, 0.08 * size));
    }
}
