package dev.footwork.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.backends.headless.HeadlessApplicationConfiguration;
import com.badlogic.gdx.backends.headless.mock.input.MockInput;
import com.badlogic.gdx.graphics.GL20;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.IntBuffer;

/** libGDX's headless backend, with an OpenGL that accepts everything and draws nothing. */
public final class Headless {
    private Headless() {}

    public static void start() {
        if (Gdx.app == null) {
            var config = new HeadlessApplicationConfiguration();
            config.updatesPerSecond = -1;
            new HeadlessApplication(new ApplicationAdapter() {}, config);
            Gdx.gl20 = (GL20) Proxy.newProxyInstance(
                    Headless.class.getClassLoader(),
                    new Class<?>[] {GL20.class},
                    (gl, call, with) -> answer(call, with));
            Gdx.gl = Gdx.gl20;
        }
        Gdx.input = new Devices();
    }

    private static Object answer(Method call, Object[] with) {
        if (call.getName().equals("glGetShaderiv") || call.getName().equals("glGetProgramiv")) {
            boolean status = with[1].equals(GL20.GL_COMPILE_STATUS) || with[1].equals(GL20.GL_LINK_STATUS);
            ((IntBuffer) with[2]).put(0, status ? 1 : 0);
        }
        Class<?> type = call.getReturnType();
        return type == int.class ? (Object) 1 : type == boolean.class ? (Object) false : null;
    }

    /** The backend's own input forgets its processor, and cannot catch the cursor. */
    private static final class Devices extends MockInput {
        private InputProcessor processor;
        private boolean caught;

        @Override
        public void setInputProcessor(InputProcessor newProcessor) {
            processor = newProcessor;
        }

        @Override
        public InputProcessor getInputProcessor() {
            return processor;
        }

        @Override
        public void setCursorCatched(boolean nowCaught) {
            caught = nowCaught;
        }

        @Override
        public boolean isCursorCatched() {
            return caught;
        }
    }
}
