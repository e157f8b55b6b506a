// The shared components. Their tokens and layout classes are in tokens.css and base.css.

export { Axes, type Axis, type Scale } from "./Axes";
export { Button, FileButton } from "./Button";
export { CopyButton } from "./CopyButton";
export { ClassBar, ClassName, Legend } from "./classes";
export { Dialog, Fold, Notice, Progress, Stats } from "./containers";
export { Checkbox, NumberField, type Option, Segmented, Select, Slider, TextField } from "./fields";
export { count, extraBits, percent, plural, short, sum, tenths } from "./format";
export { Icon } from "./Icon";
export { LineChart, type Point, type Series } from "./LineChart";
export { Listing } from "./Listing";
export { classColour } from "./palette";
export { Tabs } from "./Tabs";
export { useSize } from "./useSize";
