package hunch.app.desktop.rules;

import hunch.app.desktop.base.Field;
import hunch.app.desktop.base.Shortcut;
import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.FrontRoute;
import hunch.app.model.Setting;
import hunch.app.play.Preferences;
import hunch.core.guess.Scale;
import hunch.core.input.RefusedException;
import hunch.core.input.Typed;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** A form whose fields are read as they are typed, and which gives either rules or the reason why not. */
public abstract class RulesForm<R> extends ViewModel {
    private final ReadOnlyObjectWrapper<Optional<R>> rules = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final Field feedback = new Field();
    private final Preferences preferences;
    private final Setting<R> setting;
    private String field = "";

    RulesForm(Stagehand context, Preferences preferences, Setting<R> setting) {
        super(context);
        this.preferences = preferences;
        this.setting = setting;
    }

    /** Throws {@link RefusedException} while the fields do not make rules. */
    abstract R read();

    abstract String describe(R valid);

    abstract void start(R valid);

    public abstract List<R> presets();

    public abstract String name(R preset);

    public abstract void fill(R preset);

    public final ObservableValue<Optional<R>> rules() {
        return rules.getReadOnlyProperty();
    }

    public boolean isValid() {
        return validProperty().getValue();
    }

    public ObservableValue<Boolean> validProperty() {
        return rules.map(Optional::isPresent);
    }

    public final List<Shortcut> getShortcuts() {
        return presets().stream()
                .map(preset -> new Shortcut(name(preset), rules.map(Optional.of(preset)::equals), () -> fill(preset)))
                .toList();
    }

    public final Field getFeedback() {
        return feedback;
    }

    public void play() {
        remember().ifPresent(this::start);
    }

    public final void save() {
        remember().ifPresent(saved -> navigator.go(new FrontRoute.Home()));
    }

    final void check() {
        try {
            rules.set(Optional.of(read()));
            feedback.note(describe(rules.get().orElseThrow()));
        } catch (RefusedException refused) {
            String problem = words.problems().of(refused.refusal());
            rules.set(Optional.empty());
            feedback.problem(field.isEmpty() ? problem : words.text("common.about", words.text(field), problem));
        }
    }

    /** Reads one field, whose label then goes before any message about it. */
    final int number(String labelKey, Field text) {
        field = labelKey;
        int number = Typed.wholeNumber(text.getText(), -Scale.Numbers.LIMIT, Scale.Numbers.LIMIT);
        field = "";
        return number;
    }

    private Optional<R> remember() {
        rules.get().ifPresent(valid -> preferences.set(setting, valid));
        return rules.get();
    }
}
