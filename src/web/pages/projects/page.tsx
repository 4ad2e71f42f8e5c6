import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PROJECTS } from "../../../course/projects/index.ts";
import { readPictures, type TitledPicture } from "../../../course/projects/pictures.ts";
import { outOf, type Project } from "../../../course/projects/question.ts";
import { href, type PageProps } from "../../router.ts";
import { workOn } from "../../storage/items/project-work.ts";
import { pickFile, readFileText, useFileDrop } from "../../ui/files.ts";
import { complain } from "../../ui/notices.tsx";
import { Page } from "../../ui/Page.tsx";
import { PictureView } from "./PictureView.tsx";
import { ProjectView } from "./ProjectView.tsx";
import "./projects.css";

export default function ProjectsPage({ route: { path } }: PageProps): JSX.Element {
  const project = PROJECTS.find(({ id }) => id === path[1]);
  return project ? <ProjectView key={project.id} project={project} /> : <ProjectList />;
}

function ProjectList(): JSX.Element {
  const [pictures, setPictures] = useState<{ opened: number; list: TitledPicture[] } | null>(null);
  function open(file: File): void {
    readFileText(file)
      .then((text) => setPictures({ opened: performance.now(), list: readPictures(text) }))
      .catch(complain);
  }
  useFileDrop(open);
  return (
    <Page title="Projects">
      {pictures?.list.map(({ title, picture }) => (
        <section key={pictures.opened + title} class="panel">
          <h2>{title}</h2>
          <PictureView picture={picture} />
        </section>
      ))}
      <p class="dim">
        Write the algorithms yourself, in Python or JavaScript, with nothing to install. The checker shows the smallest
        maze on which your code goes wrong.
      </p>
      {PROJECTS.map((project) => (
        <Card key={project.id} project={project} />
      ))}
      <p>
        <button type="button" onClick={() => pickFile(open)}>
          Open pictures from the command line
        </button>
      </p>
    </Page>
  );
}

function Card({ project }: { project: Project }): JSX.Element {
  const { id, title, about } = project;
  const { score } = workOn(id);
  return (
    <a class="panel project-card" href={href(`projects/${id}`)}>
      <h2>{title}</h2>
      <span class="dim">{about}</span>
      {score !== undefined && (
        <b class="accent">
          {score} of {outOf(project)} when last checked
        </b>
      )}
    </a>
  );
}
