import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Calls a method on arguments in JSON, one on each line, and returns its result in JSON. */
final class Calling {
    private final String text;
    private int at;

    private Calling(String text) {
        this.text = text;
    }

    /** The result of a void method is the argument at `changed`. */
    static String call(Class<?> type, String name, String input, int count, int changed)
            throws ReflectiveOperationException {
        for (Method method : overloads(type, name, count)) {
            Type[] types = method.getGenericParameterTypes();
            Object[] arguments = new Object[count];
            try {
                Calling reader = new Calling(input);
                for (int at = 0; at < count; at++) arguments[at] = reader.read(types[at]);
            } catch (IllegalArgumentException | IndexOutOfBoundsException misfit) {
                continue;
            }
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            method.setAccessible(true);
            Object result = method.invoke(constructor.newInstance(), arguments);
            StringBuilder json = new StringBuilder();
            if (changed >= 0) write(arguments[changed], types[changed], json);
            else write(result, method.getGenericReturnType(), json);
            return json.toString();
        }
        throw new NoSuchMethodException(name);
    }

    /** Returns the methods of this name and length, the public ones first. */
    private static List<Method> overloads(Class<?> type, String name, int count) {
        List<Method> methods = new ArrayList<>();
        for (; type != null; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals(name) && method.getParameterCount() == count) methods.add(method);
            }
        }
        methods.sort(Comparator.comparing(method -> !Modifier.isPublic(method.getModifiers())));
        return methods;
    }

    private Object read(Type type) throws ReflectiveOperationException {
        Class<?> raw = rawClass(type);
        if (raw.isArray() || raw.isAssignableFrom(ArrayList.class) && raw != Object.class) {
            List<Object> items = new ArrayList<>();
            for (expect("["); !take("]"); ) items.add(read(itemType(type)));
            if (!raw.isArray()) return items;
            Object array = Array.newInstance(raw.getComponentType(), items.size());
            for (int at = 0; at < items.size(); at++) Array.set(array, at, items.get(at));
            return array;
        }
        if (raw == int.class || raw == Integer.class) return (int) Long.parseLong(word());
        if (raw == long.class || raw == Long.class) return Long.parseLong(word());
        if (raw == double.class || raw == Double.class) return Double.parseDouble(word());
        if (raw == float.class || raw == Float.class) return Float.parseFloat(word());
        if (raw == boolean.class || raw == Boolean.class) return word().equals("true");
        if (raw == char.class || raw == Character.class) return string().charAt(0);
        if (raw == String.class) return string();
        if (childNames(raw) != null) return nodes(raw);
        throw new IllegalArgumentException();
    }

    /** Reads a tree level by level. A linked list is a tree whose nodes have one child. */
    private Object nodes(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor(int.class);
        constructor.setAccessible(true);
        String[] children = childNames(type);
        List<Object> nodes = new ArrayList<>();
        expect("[");
        for (int place = -1; !take("]"); place++) {
            if (take("null")) continue;
            Object node = constructor.newInstance(Integer.parseInt(word()));
            if (place >= 0) {
                field(type, children[place % children.length]).set(nodes.get(place / children.length), node);
            }
            nodes.add(node);
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    private boolean take(String word) {
        while (text.charAt(at) <= ' ' || text.charAt(at) == ',') at++;
        if (!text.startsWith(word, at)) return false;
        at += word.length();
        return true;
    }

    private void expect(String word) {
        if (!take(word)) throw new IllegalArgumentException();
    }

    private String word() {
        expect("");
        int start = at;
        while (text.charAt(at) > ' ' && ",]".indexOf(text.charAt(at)) < 0) at++;
        return text.substring(start, at);
    }

    private String string() {
        StringBuilder letters = new StringBuilder();
        expect("\"");
        for (char letter; (letter = text.charAt(at++)) != '"'; letters.append(letter)) {
            if (letter != '\\') continue;
            letter = text.charAt(at++);
            if (letter == 'u') {
                letter = (char) Integer.parseInt(text.substring(at, at + 4), 16);
                at += 4;
            } else if ("bfnrt".indexOf(letter) >= 0) {
                letter = "\b\f\n\r\t".charAt("bfnrt".indexOf(letter));
            }
        }
        return letters.toString();
    }

    private static void write(Object value, Type type, StringBuilder json) throws ReflectiveOperationException {
        Class<?> raw = value == null ? rawClass(type) : value.getClass();
        if (childNames(raw) != null) {
            write(levels(value, raw), Object.class, json);
        } else if (value instanceof CharSequence || value instanceof Character) {
            json.append('"');
            for (char letter : value.toString().toCharArray()) {
                if (letter < ' ') json.append(String.format("\\u%04x", (int) letter));
                else json.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
            }
            json.append('"');
        } else if (value != null && raw.isArray()) {
            List<Object> items = new ArrayList<>();
            for (int at = 0; at < Array.getLength(value); at++) items.add(Array.get(value, at));
            write(items, type, json);
        } else if (value instanceof Iterable) {
            String separator = "";
            json.append('[');
            for (Object item : (Iterable<?>) value) {
                write(item, itemType(type), json.append(separator));
                separator = ",";
            }
            json.append(']');
        } else {
            json.append(value);
        }
    }

    /** Returns the values of a tree level by level, with null for a missing child. */
    private static List<Object> levels(Object root, Class<?> type) throws ReflectiveOperationException {
        List<Object> nodes = new ArrayList<>(Arrays.asList(root)), values = new ArrayList<>();
        for (int at = 0; at < nodes.size(); at++) {
            Object node = nodes.get(at);
            values.add(node == null ? null : field(type, "val").get(node));
            if (node == null) continue;
            for (String child : childNames(type)) nodes.add(field(type, child).get(node));
        }
        while (!values.isEmpty() && values.get(values.size() - 1) == null) values.remove(values.size() - 1);
        return values;
    }

    /** Returns the fields that hold a node's children, or null for a type that is no node. */
    private static String[] childNames(Class<?> type) {
        if (type.getName().endsWith("ListNode")) return new String[] {"next"};
        if (type.getName().endsWith("TreeNode")) return new String[] {"left", "right"};
        return null;
    }

    private static Field field(Class<?> type, String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    private static Class<?> rawClass(Type type) {
        if (type instanceof ParameterizedType) return rawClass(((ParameterizedType) type).getRawType());
        if (type instanceof GenericArrayType) return Array.newInstance(rawClass(itemType(type)), 0).getClass();
        return type instanceof Class ? (Class<?>) type : Object.class;
    }

    private static Type itemType(Type type) {
        if (type instanceof ParameterizedType) return ((ParameterizedType) type).getActualTypeArguments()[0];
        if (type instanceof GenericArrayType) return ((GenericArrayType) type).getGenericComponentType();
        return rawClass(type).isArray() ? rawClass(type).getComponentType() : Object.class;
    }
}
