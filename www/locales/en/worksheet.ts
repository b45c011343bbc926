export const worksheet = { title: "Worksheet" };
