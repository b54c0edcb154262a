package hunch.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import com.tngtech.archunit.library.Architectures;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import hunch.app.play.Games;
import hunch.app.play.Play;
import hunch.app.play.Preferences;
import hunch.app.play.Records;
import hunch.app.play.RoundSession;
import hunch.app.testing.Code;
import hunch.core.coach.Coach;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = Code.CLASSES;

    @Test
    void importsRunOneWay() {
        Architectures.layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("front ends")
                .definedBy("..app.desktop..", "..app.console..", "..app.cli..")
                .layer("text")
                .definedBy("..app.text..")
                .layer("play")
                .definedBy("..app.play..")
                .layer("store")
                .definedBy("..app.store..")
                .layer("model")
                .definedBy("..app.model..")
                .layer("core")
                .definedBy("hunch.core..")
                .whereLayer("front ends")
                .mayOnlyAccessLayers("text", "play", "model", "core")
                .whereLayer("text")
                .mayOnlyAccessLayers("play", "model", "core")
                .whereLayer("play")
                .mayOnlyAccessLayers("store", "model", "core")
                .whereLayer("store")
                .mayOnlyAccessLayers("model", "core")
                .whereLayer("model")
                .mayOnlyAccessLayers("core")
                .whereLayer("core")
                .mayNotAccessAnyLayer()
                .check(CODE);
    }

    @Test
    void packagesFormNoCycle() {
        SlicesRuleDefinition.slices()
                .matching("hunch.(**)")
                .should()
                .beFreeOfCycles()
                .check(CODE);
    }

    @Test
    void coreHasNoInputOrOutputButToReadItsOwnDictionary() {
        noClasses()
                .that()
                .resideInAPackage("hunch.core..")
                .and()
                .doNotHaveSimpleName("Lexicon")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio..", "java.sql..")
                .check(CODE);
    }

    @Test
    void nothingUsesTheNetwork() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.net\\.(?!UR[IL]$).*")
                .check(CODE);
    }

    @Test
    void onlyTheDesktopUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..app.desktop..", "hunch.app")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "..app.desktop..")
                .check(CODE);
    }

    @Test
    void viewModelsNeedNoToolkit() {
        noClasses()
                .that()
                .haveNameMatching(".*(ViewModel(\\$.*)?|\\.(base|route)\\..*)")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.assignableTo(Node.class)
                        .or(JavaClass.Predicates.resideInAnyPackage(
                                "javafx.scene..",
                                "javafx.stage..",
                                "javafx.animation..",
                                "javafx.application..",
                                "..desktop.controls..")))
                .check(CODE);
    }

    @Test
    void aViewModelIsGivenWhatItUsesAndNotTheWholeDoor() {
        noClasses()
                .that()
                .resideInAPackage("..app.desktop..")
                .and()
                .resideOutsideOfPackage("..desktop.shell..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Play.class)
                .check(CODE);
    }

    @Test
    void viewsReachGamesOnlyThroughViewModels() {
        noClasses()
                .that()
                .areAssignableTo(Node.class)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(
                        Play.class, Games.class, RoundSession.class, Records.class, Preferences.class, Coach.class)
                .check(CODE);
    }

    @Test
    void sharedControlsKnowNoViewModel() {
        noClasses()
                .that()
                .resideInAnyPackage("..desktop.controls..", "..desktop.art..", "..desktop.board..")
                .should()
                .dependOnClassesThat()
                .haveSimpleNameEndingWith("ViewModel")
                .check(CODE);
    }

    @Test
    void noStaticFieldCanChange() {
        ArchRuleDefinition.fields().that().areStatic().should().beFinal().check(CODE);
    }
}
