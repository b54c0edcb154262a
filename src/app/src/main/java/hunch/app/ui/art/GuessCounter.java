package hunch.app.ui.art;

import hunch.app.ui.control.Motion;
import hunch.app.ui.control.Nodes;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Rectangle;

/** The guesses left, as things that get used up: balloons that burst or, for letters and words, pencils that wear down. */
public final class GuessCounter extends HBox {
    private static final int MOST_LARGE = 10;
    private static final double SPEND_MILLIS = 420;

    private final IntegerProperty left = new SimpleIntegerProperty(this, "left", -1);
    private final List<Token> tokens = new ArrayList<>();
    private final BooleanProperty pencils = new SimpleBooleanProperty(this, "pencils");
    private final IntegerProperty total = new SimpleIntegerProperty(this, "total");

    public GuessCounter() {
        Nodes.styled(this, "guess-counter");
        getStylesheets().add(Nodes.sheet("guess-counter"));
        total.subscribe((was, now) -> rebuild());
        pencils.subscribe((was, now) -> rebuild());
        left.subscribe((was, now) -> {
            for (int index = 0; index < tokens.size(); index++) {
                if (index == now.intValue() && was.intValue() == index + 1) {
                    Motion.of(this).play(0, SPEND_MILLIS, tokens.get(index)::spend);
                } else {
                    tokens.get(index).spend(index < now.intValue() ? 0 : 1);
                }
            }
        });
    }

    public IntegerProperty leftProperty() {
        return left;
    }

    public int getLeft() {
        return left.get();
    }

    public IntegerProperty totalProperty() {
        return total;
    }

    public int getTotal() {
        return total.get();
    }

    public BooleanProperty pencilsProperty() {
        return pencils;
    }

    public boolean isPencils() {
        return pencils.get();
    }

    private void rebuild() {
        Nodes.setState(this, "many", getTotal() > MOST_LARGE);
        Nodes.setState(this, "balloons", !isPencils());
        tokens.clear();
        for (int index = 0; index < getTotal(); index++) {
            Token token = isPencils() ? new Pencil() : new Balloon();
            token.spend(index < getLeft() ? 0 : 1);
            tokens.add(token);
        }
        getChildren().setAll(tokens);
    }

    private abstract static class Token extends Drawing {
        Token(double across) {
            super("guess-token", across, 36);
        }

        /** From 0, whole, to 1, used up. */
        abstract void spend(double time);
    }

    private static final class Balloon extends Token {
        private static final double BURSTS_AT = 0.45;

        private final Group skin = new Group(
                Outline.symmetric("M 0,0 C 6,0 10,5 10,11 C 10,17 5,22 1,23.5 L 2.5,26 L 0,26 Z")
                        .shape("token-body"),
                new Outline("M -6,9 Q -5.5,5 -2,4").shape("token-shine"));
        private final Node scraps = new Outline("M 0,26 L -4,20 L -1,22 L 1,18 L 2,22 L 5,21 Z").shape("token-scrap");

        Balloon() {
            super(20);
            shapes.getChildren().addAll(new Outline("M 0,26 C 3,29 -3,32 0,36").shape("token-string"), scraps, skin);
        }

        @Override
        void spend(double time) {
            skin.setVisible(time < BURSTS_AT);
            scraps.setVisible(time >= BURSTS_AT);
            skin.setScaleX(1 + time);
            skin.setScaleY(1 + time);
            double flung = time < 1 ? 1 + 6 * (1 - time) : 1;
            scraps.setScaleX(flung);
            scraps.setScaleY(flung);
        }
    }

    private static final class Pencil extends Token {
        private static final double LENGTH = 21;
        private static final double STUB = 2;

        private final Rectangle body = Nodes.styled(new Rectangle(-4.5, 0, 9, 0), "token-body");
        private final Group point = new Group(
                new Outline("M -4.5,10 L 0,0 L 4.5,10 Z").shape("token-wood"),
                new Outline("M -1.8,4 L 0,0 L 1.8,4 Z").shape("token-lead"));

        Pencil() {
            super(11);
            Node eraser = new Outline("M -4.5,31 L 4.5,31 L 4.5,34 Q 4.5,36 2,36 L -2,36 Q -4.5,36 -4.5,34 Z")
                    .shape("token-eraser");
            shapes.getChildren().addAll(body, point, eraser);
        }

        @Override
        void spend(double time) {
            double worn = (LENGTH - STUB) * time;
            point.setTranslateY(worn);
            body.setY(10 + worn);
            body.setHeight(LENGTH - worn);
            setOpacity(1 - 0.55 * time);
        }
    }
}
