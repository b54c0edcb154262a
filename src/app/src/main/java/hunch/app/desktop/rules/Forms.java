package hunch.app.desktop.rules;

import hunch.app.desktop.widgets.Ui;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;

/** What the two rules dialogs bind in the same way. */
final class Forms {
    private Forms() {}

    static <R> void bind(RulesForm<R> form, Pane presets, Label feedback, Button play, Button save, Button cancel) {
        for (R preset : form.presets()) {
            var button = Ui.styled(new Button(form.name(preset)), "small");
            Ui.onAction(button, () -> {
                form.fill(preset);
                play.requestFocus();
            });
            form.rules().subscribe(rules -> Ui.setState(button, "chosen", rules.equals(Optional.of(preset))));
            presets.getChildren().add(button);
        }
        Ui.bind(feedback, form.feedback());
        play.disableProperty().bind(form.rules().map(Optional::isEmpty));
        save.disableProperty().bind(play.disableProperty());
        Ui.onAction(play, form::play);
        Ui.onAction(save, form::save);
        Ui.onAction(cancel, form::dismiss);
    }
}
