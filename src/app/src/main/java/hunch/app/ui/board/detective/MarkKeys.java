package hunch.app.ui.board.detective;

import hunch.core.detective.BallMark;
import javafx.event.EventHandler;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Marks balls from the keyboard. Shift swaps pencil and firm for one press. */
final class MarkKeys implements EventHandler<KeyEvent> {
    private final DetectiveBoardModel model;
    private final DrawRow balls;
    private int lastDigit;

    MarkKeys(DetectiveBoardModel model, DrawRow balls) {
        this.model = model;
        this.balls = balls;
    }

    @Override
    public void handle(KeyEvent key) {
        if (key.isShortcutDown() && key.getCode() == KeyCode.Z) {
            model.undo();
            key.consume();
        }
        if (model.isLocked() || key.isAltDown() || key.isShortcutDown()) {
            return;
        }
        int digitBefore = lastDigit;
        lastDigit = 0;
        if (key.getCode().isDigitKey()) {
            String name = key.getCode().getName();
            goTo(digitBefore, Character.digit(name.charAt(name.length() - 1), 10));
            key.consume();
        } else if (move(key.getCode()) || mark(key.getCode(), key.isShiftDown())) {
            key.consume();
        }
    }

    /** A 1 and then a 2 go to ball 12, if there is one. */
    private void goTo(int before, int digit) {
        int both = 10 * before + digit;
        if (before > 0 && both <= pool()) {
            balls.focus(both);
        } else if (digit > 0 && digit <= pool()) {
            balls.focus(digit);
            lastDigit = digit;
        }
    }

    private boolean move(KeyCode code) {
        int ball = switch (code) {
            case LEFT, KP_LEFT -> Math.floorMod(balls.cursor() - 2, pool()) + 1;
            case RIGHT, KP_RIGHT -> balls.cursor() % pool() + 1;
            case HOME -> 1;
            case END -> pool();
            default -> 0;
        };
        if (ball > 0) {
            balls.focus(ball);
        }
        return ball > 0;
    }

    private boolean mark(KeyCode code, boolean otherPen) {
        int ball = balls.cursor();
        switch (code) {
            case SPACE -> model.press(ball, otherPen);
            case UP, KP_UP, ADD, PLUS -> model.toggle(ball, BallMark.IN, otherPen);
            case DOWN, KP_DOWN, SUBTRACT, MINUS -> model.toggle(ball, BallMark.OUT, otherPen);
            case DELETE -> model.toggle(ball, BallMark.OPEN, otherPen);
            case BACK_SPACE -> model.undo();
            case P -> model.getPencil().toggle();
            default -> {
                return false;
            }
        }
        return true;
    }

    private int pool() {
        return model.evidence().size().pool();
    }
}
