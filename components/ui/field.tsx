import { useId, type ComponentProps, type ReactNode } from "react";

interface Labelling {
  readonly label: ReactNode;
  readonly hint?: ReactNode;
  readonly error?: ReactNode;
  /** For the whole field, label included. */
  readonly className?: string;
}

interface ControlProps {
  readonly id: string;
  readonly className: string;
  readonly "aria-invalid": true | undefined;
  readonly "aria-describedby": string | undefined;
}

interface LabelledProps extends Labelling {
  readonly control: (props: ControlProps) => ReactNode;
}

function Labelled({ label, hint, error, className, control }: LabelledProps): ReactNode {
  const id = useId();
  const described = [hint ? `${id}-hint` : "", error ? `${id}-error` : ""].join(" ").trim();
  return (
    <div className={className}>
      <label htmlFor={id} className="mb-1 block text-sm font-semibold">
        {label}
      </label>
      {control({
        id,
        className: "control",
        "aria-invalid": error ? true : undefined,
        "aria-describedby": described || undefined,
      })}
      {hint && (
        <p id={`${id}-hint`} className="mt-1 text-sm text-muted">
          {hint}
        </p>
      )}
      {error && (
        <p id={`${id}-error`} role="alert" className="mt-1 text-sm font-medium text-danger">
          {error}
        </p>
      )}
    </div>
  );
}

type FieldProps<Tag extends "input" | "select" | "textarea"> = Labelling & Omit<ComponentProps<Tag>, "id">;

export function Field({ label, hint, error, className, ...rest }: FieldProps<"input">): ReactNode {
  return <Labelled {...{ label, hint, error, className }} control={(props) => <input {...props} {...rest} />} />;
}

export function Select({ label, hint, error, className, ...rest }: FieldProps<"select">): ReactNode {
  return <Labelled {...{ label, hint, error, className }} control={(props) => <select {...props} {...rest} />} />;
}

export function TextArea({ label, hint, error, className, ...rest }: FieldProps<"textarea">): ReactNode {
  return <Labelled {...{ label, hint, error, className }} control={(props) => <textarea {...props} {...rest} />} />;
}
